package dev.tenon.tool.dispatch;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Converts between lists and arrays of any component type, without reflection. */
final class JavaArrays {
    private JavaArrays() {}

    static Object fromList(List<?> list, Object empty) {
        int size = list.size();
        if (empty instanceof Object[] objects) {
            return list.toArray(objects);
        } else if (empty instanceof int[]) {
            return list.stream().mapToInt(element -> (Integer) element).toArray();
        } else if (empty instanceof long[]) {
            return list.stream().mapToLong(element -> (Long) element).toArray();
        } else if (empty instanceof double[]) {
            return list.stream().mapToDouble(element -> (Double) element).toArray();
        } else if (empty instanceof float[]) {
            float[] array = new float[size];
            IntStream.range(0, size).forEach(i -> array[i] = (Float) list.get(i));
            return array;
        } else if (empty instanceof short[]) {
            short[] array = new short[size];
            IntStream.range(0, size).forEach(i -> array[i] = (Short) list.get(i));
            return array;
        } else if (empty instanceof char[]) {
            char[] array = new char[size];
            IntStream.range(0, size).forEach(i -> array[i] = (Character) list.get(i));
            return array;
        }
        boolean[] array = new boolean[size];
        IntStream.range(0, size).forEach(i -> array[i] = (Boolean) list.get(i));
        return array;
    }

    static List<?> toList(Object value) {
        if (value instanceof Object[] array) {
            return Arrays.asList(array);
        } else if (value instanceof int[] array) {
            return boxed(array.length, i -> array[i]);
        } else if (value instanceof long[] array) {
            return boxed(array.length, i -> array[i]);
        } else if (value instanceof double[] array) {
            return boxed(array.length, i -> array[i]);
        } else if (value instanceof float[] array) {
            return boxed(array.length, i -> array[i]);
        } else if (value instanceof short[] array) {
            return boxed(array.length, i -> array[i]);
        } else if (value instanceof char[] array) {
            return boxed(array.length, i -> array[i]);
        }
        boolean[] array = (boolean[]) value;
        return boxed(array.length, i -> array[i]);
    }

    private static List<Object> boxed(int length, IntFunction<Object> element) {
        return IntStream.range(0, length).mapToObj(element).toList();
    }
}
