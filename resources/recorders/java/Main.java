package queenscope;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * {@code java queenscope.Main FILE/FILE... FOLLOWED/FOLLOWED... [ARGUMENT...]} compiles a program, records it, and says
 * how it ended.
 *
 * <p>The folder above the present one holds {@code input}, and the program's files in {@code src}. It gains
 * {@code recording}.
 */
final class Main {
    /** Hooks make each frame larger, and must not be what overflows the stack. */
    private static final long STACK_BYTES = 16 << 20;

    interface Work {
        void run() throws IOException;
    }

    private Main() {}

    public static void main(String[] words) throws IOException, ClassNotFoundException {
        endWith(System.in);
        Sources sources = new Sources(List.of(words[0].split("/")));
        Recorder.begin(sources);
        String failure = sources.compile(Set.copyOf(List.of(words[1].split("/"))));
        Method main = failure == null ? sources.findMain() : null;
        if (main == null) {
            end(failure == null ? "done" : failure);
        }
        System.setIn(new FileInputStream("../input"));
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out) {
            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                Recorder.printed();
                super.write(bytes, start, length);
            }
        }, true, StandardCharsets.UTF_8));
        // Java ends as it always does: after the program's threads, or at its `System.exit`.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(Recorder.isTooDeep ? "depth" : "done")));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error, sources));
        new Thread(null, () -> run(main, Arrays.copyOfRange(words, 2, words.length), sources), "main", STACK_BYTES).start();
    }

    /** No exception is thrown, since the program might catch it. */
    static void end(String ending) {
        finish(ending);
        Runtime.getRuntime().halt(0);
    }

    static void orHalt(Work work) {
        try {
            work.run();
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void finish(String ending) {
        orHalt(() -> Recorder.finish(ending));
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    /** Standard input closes even if Queenscope is killed. */
    private static void endWith(InputStream input) {
        Thread watcher = new Thread(() -> {
            orHalt(input::read);
            end("killed");
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    private static void run(Method main, String[] arguments, Sources sources) {
        try {
            Object owner = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            crash(error.getCause(), sources);
        } catch (ReflectiveOperationException error) {
            end("done");
        }
    }

    /** Tells a program's own mistakes from what it lacks here. */
    private static void crash(Throwable error, Sources sources) {
        boolean overflows = error instanceof StackOverflowError;
        boolean inScanner = Stream.of(error.getStackTrace()).anyMatch(frame -> frame.getClassName().equals("java.util.Scanner"));
        StackTraceElement[] own = Stream.of(error.getStackTrace()).filter(frame -> Sources.LOADER.equals(frame.getClassLoaderName()))
            .map(frame -> new StackTraceElement(frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber()))
            .limit(20).toArray(StackTraceElement[]::new);
        // The frame that overflows the stack may be a helper's.
        StackTraceElement place = own.length == 0 ? null : own[overflows ? own.length - 1 : 0];
        int line = place == null ? 0 : sources.line(place.getFileName(), place.getLineNumber());
        error.setStackTrace(own);
        error.printStackTrace(System.out);

        String name = error.getClass().getSimpleName();
        boolean reads = inScanner || error instanceof NumberFormatException && !Recorder.hasSearched
            || Pattern.compile("\\bargs\\b|readLine").matcher(sources.text(line)).find();
        String kind = overflows ? "recursion"
            : reads ? (Recorder.hasSearched ? "done" : "input")
            : error instanceof OutOfMemoryError ? "memory"
            : error instanceof IOException ? "file"
            : error instanceof LinkageError || name.startsWith("Headless") ? "library"
            : !Recorder.hasSearched && sources.text(line).contains("throw ") ? "exit" : "crash";
        end(kind + "\t" + line + "\t0\t" + name + (error.getMessage() == null ? "" : ": " + error.getMessage().replaceAll("\\s+", " ")));
    }
}
