package dev.tenon.processor.lang;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What compilers hide about a class from a jar: annotations on types, which javac before 22 does not show, and the
 * order of members, which ecj does not keep. The layout is in chapter 4 of the JVM specification.
 */
final class ClassFile {
    private static final int FIELD = 0x13;
    private static final int RETURN = 0x14;
    private static final int PARAMETER = 0x16;
    private static final int MAX_NESTING = 32;

    private final Map<String, Marks> typeMarks = new HashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final Object[] constants;

    /** Throws {@link IOException} if the bytes are not a class file. */
    ClassFile(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        if (in.readInt() != 0xCAFEBABE) {
            throw new IOException("not a class file");
        }
        in.skipNBytes(4);
        constants = new Object[in.readUnsignedShort()];
        readConstants(in);
        in.skipNBytes(6);
        in.skipNBytes(2L * in.readUnsignedShort());
        readMembers(in);
        readMembers(in);
    }

    /** The member is a field's name, or a method's with its parameters' descriptors. Slot -1 is its own type. */
    Marks marks(String member, int slot, String path) {
        return typeMarks.getOrDefault(member + " " + slot + " " + path, Marks.NONE);
    }

    int position(String member) {
        return positions.getOrDefault(member, Integer.MAX_VALUE);
    }

    private void readConstants(DataInputStream in) throws IOException {
        int index = 1;
        while (index < constants.length) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> constants[index] = in.readUTF();
                case 3 -> constants[index] = in.readInt();
                case 4 -> constants[index] = in.readFloat();
                case 5 -> constants[index] = in.readLong();
                case 6 -> constants[index] = in.readDouble();
                case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
                default -> throw new IOException("unknown constant tag " + tag);
            }
            index += tag == 5 || tag == 6 ? 2 : 1;
        }
    }

    private void readMembers(DataInputStream in) throws IOException {
        for (int members = in.readUnsignedShort(); members > 0; members--) {
            in.skipNBytes(2);
            String name = text(in);
            String descriptor = text(in);
            String member = name + descriptor.substring(0, descriptor.indexOf(')') + 1);
            positions.putIfAbsent(member, positions.size());
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                String attribute = text(in);
                long length = Integer.toUnsignedLong(in.readInt());
                if (attribute.equals("RuntimeVisibleTypeAnnotations")
                        || attribute.equals("RuntimeInvisibleTypeAnnotations")) {
                    for (int annotations = in.readUnsignedShort(); annotations > 0; annotations--) {
                        readTypeAnnotation(in, member);
                    }
                } else {
                    in.skipNBytes(length);
                }
            }
        }
    }

    private void readTypeAnnotation(DataInputStream in, String member) throws IOException {
        int target = in.readUnsignedByte();
        int slot = target == PARAMETER ? in.readUnsignedByte() : -1;
        switch (target) {
            case FIELD, RETURN, PARAMETER, 0x15 -> {}
            case 0x00, 0x01 -> in.skipNBytes(1);
            case 0x10, 0x11, 0x12, 0x17 -> in.skipNBytes(2);
            default -> throw new IOException("unknown annotation target " + target);
        }
        StringBuilder path = new StringBuilder();
        for (int steps = in.readUnsignedByte(); steps > 0; steps--) {
            int kind = in.readUnsignedByte();
            int argument = in.readUnsignedByte();
            path.append(kind == 0 ? "[" : kind == 2 ? "*" : kind == 3 ? argument + ";" : "");
        }
        Mark mark = annotation(in, 0);
        if (target == FIELD || target == RETURN || target == PARAMETER) {
            typeMarks.merge(member + " " + slot + " " + path, new Marks(List.of(mark)), Marks::plus);
        }
    }

    private Mark annotation(DataInputStream in, int depth) throws IOException {
        String type = className(text(in));
        Map<String, Object> values = new LinkedHashMap<>();
        for (int pairs = in.readUnsignedShort(); pairs > 0; pairs--) {
            values.put(text(in), value(in, depth + 1));
        }
        return new Mark(type, values);
    }

    private Object value(DataInputStream in, int depth) throws IOException {
        if (depth > MAX_NESTING) {
            throw new IOException("annotations nested too deeply");
        }
        return switch (in.readUnsignedByte()) {
            case 'Z' -> constant(in).equals(1);
            case 'c' -> className(text(in));
            case '@' -> annotation(in, depth);
            case 'e' -> {
                in.skipNBytes(2);
                yield text(in);
            }
            case '[' -> {
                List<Object> values = new ArrayList<>();
                for (int count = in.readUnsignedShort(); count > 0; count--) {
                    values.add(value(in, depth + 1));
                }
                yield values;
            }
            default -> constant(in);
        };
    }

    private static String className(String descriptor) {
        return descriptor.replaceAll("^L|;$", "").replace('/', '.').replace('$', '.');
    }

    private String text(DataInputStream in) throws IOException {
        return constant(in).toString();
    }

    private Object constant(DataInputStream in) throws IOException {
        int index = in.readUnsignedShort();
        if (index >= constants.length || constants[index] == null) {
            throw new IOException("no constant at " + index);
        }
        return constants[index];
    }
}
