package dev.tenon.processor.lang;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** What is being compiled, and what can be learned of the classes that are not. */
public final class Compilation {
    private final ProcessingEnvironment environment;
    private final Set<String> sourceTypes = new HashSet<>();
    private final Map<String, Optional<ClassFile>> classFiles = new HashMap<>();

    private @Nullable Subtypes subtypes;

    public Compilation(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    public Elements elements() {
        return environment.getElementUtils();
    }

    public void addSources(Set<? extends Element> roots) {
        subtypes = null;
        ElementFilter.typesIn(roots)
                .forEach(type -> sourceTypes.add(type.getQualifiedName().toString()));
    }

    public boolean isSource(Element element) {
        return sourceTypes.contains(topLevel(element).getQualifiedName().toString());
    }

    /** The classes in this compilation that extend or implement one, however indirectly. */
    public List<TypeElement> subtypesOf(TypeElement type) {
        if (subtypes == null) {
            subtypes = new Subtypes(sourceTypes.stream()
                    .sorted()
                    .map(elements()::getTypeElement)
                    .filter(Objects::nonNull)
                    .toList());
        }
        return subtypes.of(type);
    }

    /** The element, if a diagnostic can point at it. */
    public @Nullable Element anchor(@Nullable Element element) {
        return element != null && isSource(element) ? element : null;
    }

    public static TypeElement topLevel(Element element) {
        Element parent = requireNonNull(element.getEnclosingElement());
        return parent.getKind() == ElementKind.PACKAGE ? (TypeElement) element : topLevel(parent);
    }

    /** The class that declares a member, or the class itself. */
    public static TypeElement owner(Element element) {
        return element instanceof TypeElement type ? type : owner(requireNonNull(element.getEnclosingElement()));
    }

    /** Looks a class up as the module of another element sees it. */
    public @Nullable TypeElement find(String name, Element from) {
        ModuleElement module = elements().getModuleOf(from);
        return module == null || module.isUnnamed()
                ? elements().getTypeElement(name)
                : elements().getTypeElement(module, name);
    }

    /** The fields, constructors and methods of a class, in the order in which they were written. */
    public List<Element> members(TypeElement type) {
        List<Element> members = new ArrayList<>(type.getEnclosedElements());
        members.removeIf(member -> member instanceof TypeElement || member.getKind() == ElementKind.RECORD_COMPONENT);
        classFile(type)
                .ifPresent(file -> members.sort(Comparator.comparingInt(member -> file.position(signature(member)))));
        // In source, ecj lists a record's fields by the alphabet.
        List<String> components =
                type.getRecordComponents().stream().map(this::signature).toList();
        members.sort(Comparator.comparingInt(member -> {
            int index = member.getKind() == ElementKind.FIELD ? components.indexOf(signature(member)) : -1;
            return index < 0 ? components.size() : index;
        }));
        return members;
    }

    /** The type of a field or a method's result, in a class with these type arguments. */
    public JavaType typeOf(Element member, JavaType in) {
        return typeOf(
                member instanceof ExecutableElement method ? method.getReturnType() : member.asType(),
                member,
                member,
                -1,
                in);
    }

    public JavaType parameterType(ExecutableElement method, int index, JavaType in) {
        VariableElement parameter = method.getParameters().get(index);
        return typeOf(parameter.asType(), parameter, method, index, in);
    }

    /** The first bound of a method's type variable. */
    public JavaType boundOf(TypeParameterElement variable) {
        return variable.getBounds().isEmpty()
                ? JavaType.of(elements().getTypeElement("java.lang.Object"))
                : JavaType.of(variable.getBounds().get(0), Map.of(), path -> Marks.NONE, "");
    }

    /** The annotations of the declaration and of the type's top level end up together, on the top level. */
    private JavaType typeOf(TypeMirror mirror, Element declared, Element member, int slot, JavaType in) {
        ClassFile file = classFile(owner(member)).orElse(null);
        String signature = file == null ? "" : signature(member);
        JavaType type = JavaType.of(
                mirror, in.bindings(), path -> file == null ? Marks.NONE : file.marks(signature, slot, path), "");
        Marks marks = Marks.of(declared);
        return withoutEcho(type, marks).plus(marks);
    }

    /** In {@code @Size String[] names}, the compiler puts the annotation on the strings too. The array is meant. */
    private static JavaType withoutEcho(JavaType type, Marks declared) {
        if (type.form() != JavaType.Form.ARRAY) {
            return type;
        }
        JavaType component = withoutEcho(type.part(0), declared);
        return type.withParts(
                List.of(component.withMarks(component.marks().filter(mark -> !declared.has(mark.type())))));
    }

    public boolean isEcj() {
        return elements().getClass().getName().startsWith("org.eclipse.");
    }

    /** Whether a {@code @Nullable} in this class could be invisible. */
    public boolean mayHideNullness(TypeElement type) {
        boolean oldJavac = Runtime.version().feature() < 22 && !isEcj();
        if (!oldJavac || isSource(type) || classFile(type).isPresent()) {
            return false;
        }
        // A class that the compiler found as source by itself is no root element, but hides nothing.
        String file = topLevel(type).getQualifiedName().toString().replace('.', '/') + ".java";
        return read(StandardLocation.SOURCE_PATH, "", file)
                .or(() -> resourceBeside(type, file))
                .isEmpty();
    }

    private Optional<ClassFile> classFile(TypeElement type) {
        if (isSource(type)) {
            return Optional.empty();
        }
        return classFiles.computeIfAbsent(elements().getBinaryName(type).toString(), name -> {
            try {
                byte[] bytes =
                        resourceBeside(type, name.replace('.', '/') + ".class").orElse(null);
                return bytes == null ? Optional.empty() : Optional.of(new ClassFile(bytes));
            } catch (IOException e) {
                return Optional.empty();
            }
        });
    }

    /** Reads a file from wherever a class comes from: the class path, its module, or an earlier build's output. */
    public Optional<byte[]> resourceBeside(TypeElement type, String path) {
        ModuleElement module = elements().getModuleOf(type);
        boolean named = module != null && !module.isUnnamed();
        return read(StandardLocation.CLASS_PATH, "", path)
                .or(() -> named
                        ? read(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", path)
                        : Optional.empty())
                .or(() -> read(StandardLocation.CLASS_OUTPUT, "", path));
    }

    public Optional<byte[]> read(JavaFileManager.Location location, String module, String path) {
        try (InputStream in =
                environment.getFiler().getResource(location, module, path).openInputStream()) {
            return Optional.of(in.readAllBytes());
        } catch (IOException | RuntimeException e) {
            // Compilers differ in what they throw for a file or location that is not there.
            return Optional.empty();
        }
    }

    /** A field's name, or a method's with the descriptors of its parameters. */
    String signature(Element member) {
        if (!(member instanceof ExecutableElement method)) {
            return member.getSimpleName().toString();
        }
        return method.getParameters().stream()
                .map(parameter -> descriptor(parameter.asType()))
                .collect(joining("", method.getSimpleName() + "(", ")"));
    }

    private String descriptor(TypeMirror mirror) {
        return switch (mirror.getKind()) {
            case ARRAY -> "[" + descriptor(((ArrayType) mirror).getComponentType());
            case DECLARED ->
                "L"
                        + elements()
                                .getBinaryName((TypeElement) ((DeclaredType) mirror).asElement())
                                .toString()
                                .replace('.', '/')
                        + ";";
            case TYPEVAR -> descriptor(environment.getTypeUtils().erasure(mirror));
            case BOOLEAN -> "Z";
            case LONG -> "J";
            default -> mirror.getKind().name().substring(0, 1);
        };
    }
}
