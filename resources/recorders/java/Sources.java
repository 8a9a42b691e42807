package queenscope;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The program's files, and the classes that are made of them. */
final class Sources {
    /** The name of the loader of the program's own classes. */
    static final String LOADER = "program";

    private static final int LINES_PER_FILE = 1_000_000;
    private static final Path CLASSES = Path.of("../classes");

    private final List<String> names;
    private final List<String> texts = new ArrayList<>();

    Sources(List<String> names) throws IOException {
        this.names = names;
        for (String name : names) {
            texts.add(Files.readString(Path.of("../src", name)));
        }
    }

    List<String> names() {
        return names;
    }

    /** As a recording numbers it, or 0 if the file is not the program's. */
    int line(String file, int line) {
        return file != null && names.contains(file) && line > 0 ? names.indexOf(file) * LINES_PER_FILE + line : 0;
    }

    String text(int line) {
        return texts.get(line / LINES_PER_FILE).lines().skip(Math.max(0, line % LINES_PER_FILE - 1)).findFirst().orElse("");
    }

    /** Returns how the run ends if the program does not compile, or else null. Errors are those of its own text. */
    String compile(Set<String> followed) throws IOException {
        Files.createDirectory(CLASSES);
        StringWriter words = new StringWriter();
        JavacTask reading = taskFor(texts, words);
        List<String> hooked = new ArrayList<>();
        for (CompilationUnitTree unit : reading.parse()) {
            int file = hooked.size();
            hooked.add(words.toString().contains(": error") ? texts.get(file)
                : new Hooks(unit, Trees.instance(reading).getSourcePositions(), file * LINES_PER_FILE, followed).putInto(texts.get(file)));
        }
        words.getBuffer().setLength(0);
        if (taskFor(hooked, new StringWriter()).call() || taskFor(texts, words).call()) {
            return null;
        }
        Matcher place = Pattern.compile("(?m)^(.*):(\\d+): ").matcher(words.toString());
        int line = place.find() ? line(place.group(1), Integer.parseInt(place.group(2))) : 0;
        return "syntax\t" + line + "\t0\t" + words.toString().lines().limit(12).collect(Collectors.joining("\t"));
    }

    private JavacTask taskFor(List<String> sources, StringWriter words) {
        List<JavaFileObject> units = new ArrayList<>();
        for (String name : names) {
            units.add(new SimpleJavaFileObject(Path.of("../src", name).toUri(), JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean ignoresErrors) {
                    return sources.get(names.indexOf(name));
                }

                @Override
                public String getName() {
                    return name;
                }

                // A course site renames files, so a class need not be named like its own.
                @Override
                public boolean isNameCompatible(String simpleName, Kind other) {
                    return !simpleName.endsWith("-info");
                }
            });
        }
        List<String> options = List.of("-g", "-nowarn", "-proc:none", "-Xmaxerrs", "3", "-d", CLASSES.toString());
        return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(words, null, null, options, null, units);
    }

    /** Null if there is none. Loading a class in this way runs none of it. */
    Method findMain() throws IOException, ClassNotFoundException {
        ClassLoader loader = new URLClassLoader(LOADER, new URL[] {CLASSES.toUri().toURL()}, Sources.class.getClassLoader());
        List<String> classes;
        try (Stream<Path> files = Files.walk(CLASSES)) {
            classes = files.filter(Files::isRegularFile).map(file -> CLASSES.relativize(file).toString())
                .map(name -> name.replaceAll("\\.class$", "").replaceAll("[/\\\\]", "."))
                .sorted(Comparator.comparing(this::distance).thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.toList());
        }
        for (String name : classes) {
            for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
                if (method.getName().equals("main") && Stream.of(method.getParameterTypes()).allMatch(String[].class::equals)) {
                    return method;
                }
            }
        }
        return null;
    }

    /** The call that was asked for comes first, and then the classes of the first file. */
    private int distance(String name) {
        String simple = name.replaceAll(".*[.$]", "");
        return simple.equals("QueenscopeCall") ? 0 : texts.get(0).contains("class " + simple) ? 1 : 2;
    }
}
