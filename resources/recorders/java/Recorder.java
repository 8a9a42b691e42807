package queenscope;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What the hooks in a program call. core/follow/run_trace.h describes what it writes. */
public final class Recorder {
    /** Stands for a variable that has no value here. */
    public static final Object UNSET = new Object();

    private static final Path FILE = Path.of("../recording");
    private static final int MOST_CALLS = 500_000;
    /** After this many calls, helpers' answers are not written. */
    private static final int DETAILED_CALLS = 2500;
    /** Deeper than this, the program runs on unwatched, and its stack tells whether it ever ends. */
    private static final int DEEPEST = 1000;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private static final class Call {
        String heading;
        Object self;
        Object[] arguments;
        Object[] variables;
        String result = "";
        /** The last that it has run; below 0 if that returns. */
        int line;
        int printedAt;
        boolean hasFailed;
    }

    private static final Deque<Call> STACK = new ArrayDeque<>();
    private static final List<String> HEADINGS = new ArrayList<>();
    private static final Set<Field> STATICS = new LinkedHashSet<>();
    private static final Map<String, String> WRITTEN = new HashMap<>();
    private static final Set<Integer> RAN = new TreeSet<>();
    private static Sources sources;
    private static Writer out;
    private static Thread thread;
    private static boolean isOn = true;
    private static int calls;
    private static int answers;
    static boolean hasSearched;
    static boolean isTooDeep;

    private Recorder() {}

    static synchronized void begin(Sources program) throws IOException {
        sources = program;
        out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(FILE), StandardCharsets.UTF_8));
        sources.names().stream().skip(1).forEach(name -> write("S\t" + name));
    }

    /** Of two endings, the first counts. */
    static synchronized void finish(String ending) throws IOException {
        isOn = false;
        if (out != null) {
            write("E\t" + ending);
            out.close();
        }
        out = null;
    }

    public static void at(int line) {
        if (isRecording()) {
            RAN.add(line);
        }
    }

    public static void at(int line, Object[] variables) {
        if (isRecording()) {
            RAN.add(line);
            STACK.peek().variables = variables;
            STACK.peek().line = line;
        }
    }

    /** Returns whether the call is recorded. */
    public static synchronized boolean enter(String heading, Object self, Object[] arguments) {
        if (isOn && thread != null && thread != Thread.currentThread()) {
            // Half of a search that is spread over threads would look like a wrong one.
            isOn = false;
            write("Z");
        }
        if (!isOn) {
            return false;
        }
        thread = Thread.currentThread();
        Call caller = STACK.peek();
        Call call = new Call();
        call.heading = heading;
        call.self = self;
        call.arguments = call.variables = arguments;
        if (!HEADINGS.contains(heading)) {
            HEADINGS.add(heading);
            write("F\t" + heading);
        }
        if (caller == null) {
            // Reading a field of any other class might initialise that class.
            WALKER.forEach(frame -> STATICS.addAll(Values.fieldsOf(frame.getDeclaringClass(), true)));
        }
        writeChanges(call);
        StringJoiner record = new StringJoiner("\t");
        if (caller != null) {
            write("L\t" + textsOf(caller.variables, false));
        }
        StackFrame from = frameAbove();
        record.add("C").add(String.valueOf(HEADINGS.indexOf(heading)))
            .add(String.valueOf(sources.line(from.getFileName(), from.getLineNumber())));
        for (Object argument : arguments) {
            record.add((caller != null && isAmong(argument, caller.arguments) ? "&" : "") + Values.show(argument));
        }
        write(record.toString());
        STACK.push(call);
        hasSearched |= caller != null;
        isTooDeep = STACK.size() > DEEPEST;
        isOn = !isTooDeep;
        if (++calls >= MOST_CALLS) {
            Main.end("calls");
        }
        return true;
    }

    /** `result` is an empty text, or an array with the value in it. */
    public static void result(boolean isRecorded, int line, Object[] variables, Object result) {
        if (isRecorded && isOn) {
            at(line, variables);
            STACK.peek().result = result instanceof Object[] ? Values.show(((Object[]) result)[0]) : "";
            STACK.peek().line = -line;
        }
    }

    public static void fail(boolean isRecorded) {
        if (isRecorded && isOn) {
            STACK.peek().hasFailed = true;
        }
    }

    public static synchronized void leave(boolean isRecorded, int lastLine, Object[] arguments) {
        if (isRecorded && isOn) {
            Call call = STACK.pop();
            writeChanges(call);
            write(call.hasFailed ? "X\t" + Math.abs(call.line) : "R\t" + (call.line < 0 ? -call.line : lastLine) + "\t"
                + call.result + "\t" + textsOf(call.line < 0 ? call.variables : arguments, true));
        }
    }

    /** Such as `safe(1, 1)`, or null if the answer is not wanted. */
    public static String ask(String heading, Object[] arguments) {
        if (!isRecording() || calls > DETAILED_CALLS || ++answers > 20 * DETAILED_CALLS
                || !STACK.peek().heading.startsWith(frameAbove().getMethodName() + "\t")) {
            return null;
        }
        String[] names = heading.split("\t");
        StringJoiner question = new StringJoiner(", ", names[0] + "(", ")");
        for (int i = 0; i < arguments.length; i++) {
            question.add(arguments[i] instanceof Integer ? arguments[i].toString() : names[2 + i]);
        }
        return question.toString();
    }

    public static void answer(String question, int line, boolean result) {
        if (question != null && isOn) {
            write("H\t" + line + "\t" + question + "\t" + result);
        }
    }

    /** Notes the line, since one that prints solutions is not one that prints what the search is doing. */
    static void printed() {
        if (isRecording() && STACK.peek().printedAt != STACK.peek().line) {
            STACK.peek().printedAt = STACK.peek().line;
            write("P\t" + Math.abs(STACK.peek().line));
        }
    }

    private static boolean isRecording() {
        return isOn && thread == Thread.currentThread() && !STACK.isEmpty();
    }

    /** The one that called the method whose hook this is. */
    private static StackFrame frameAbove() {
        return WALKER.walk(frames -> frames.skip(3).findFirst()).orElseThrow();
    }

    private static boolean isAmong(Object value, Object[] others) {
        return !Values.isScalar(value) && Arrays.stream(others).anyMatch(other -> other == value);
    }

    private static String textsOf(Object[] values, boolean hasObjects) {
        return Arrays.stream(values).map(value -> value == UNSET || !hasObjects && !Values.isScalar(value) ? "" : Values.show(value))
            .collect(Collectors.joining("\t"));
    }

    /** A field that the call is given as an argument is left out here. */
    private static void writeChanges(Call call) {
        write(RAN.stream().map(String::valueOf).collect(Collectors.joining(", ", "T\t{", "}")));
        RAN.clear();
        List<Field> fields = new ArrayList<>(call.self == null ? List.of() : Values.fieldsOf(call.self.getClass(), false));
        fields.addAll(STATICS);
        for (Field field : fields) {
            Object value = Values.read(field, call.self);
            if (Values.isData(value) && !isAmong(value, call.arguments) && (value == null || value != call.self)) {
                String text = Values.show(value);
                if (!text.equals(WRITTEN.put(field.getName(), text))) {
                    write("G\t" + field.getName() + "\t" + text);
                }
            }
        }
    }

    private static synchronized void write(String record) {
        if (out != null) {
            Main.orHalt(() -> out.append(record).append('\n'));
        }
    }
}
