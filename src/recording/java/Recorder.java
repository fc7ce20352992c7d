package recursiontutor;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes calls and what changes between them. */
final class Recorder {

    /** Alone, Java has room for about this many frames, or fewer. The recorded program is given a larger stack. */
    private static final int MAX_FRAMES = 20_000;
    private static final int FRAMES_SEARCHED = 40;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    final Log log;
    final List<Field> statics = new ArrayList<>();
    /** What the program gave to `System.exit`. */
    volatile int status;
    /** What the last call returned, whether or not it was recorded. */
    Object lastResult;
    /** How many lines have been started. */
    long lines;

    private final String fileName;
    private final Thread thread = Thread.currentThread();
    private final Memory memory;
    private final Frame top = new Frame(null);
    private final List<Frame> stack = new ArrayList<>();
    private final Map<String, Function> functions = new HashMap<>();
    private int functionsLogged;
    private boolean isInMain;
    private Throwable lastError;

    Recorder(Log log, String fileName) {
        this.log = log;
        this.fileName = fileName;
        memory = new Memory(log);
    }

    /** The log has one stack, so a second thread ends it. */
    boolean isRecording() {
        if (log.isOpen && Thread.currentThread() != thread) {
            log.giveUp("threads");
        }
        return log.isOpen;
    }

    private Frame current() {
        return stack.isEmpty() ? top : stack.get(stack.size() - 1);
    }

    Frame enter(String description, Object[] arguments) {
        if (stack.size() >= MAX_FRAMES) {
            throw new StackOverflowError();
        }
        Function function = functions.get(description);
        if (function == null) {
            function = new Function(description);
            functions.put(description, function);
        }
        if (function.kind == Function.Kind.MAIN && !isInMain) {
            isInMain = true;
            return top;
        }
        catchUp();
        moveToRealLine(1);
        if (function.id < 0) {
            function.id = functionsLogged++;
            log.entry(function.entry());
        }
        Frame frame = new Frame(function);
        for (int slot = 0; slot < arguments.length; slot++) {
            frame.locals.put(slot, new Frame.Local(function.parameters.get(slot), arguments[slot]));
        }
        String pairs = changedVariables(frame, new ArrayList<>());
        updateData(new ArrayList<>(frame.logged.values()));
        boolean isAlone = function.kind != Function.Kind.GIVES_A_VALUE || function.name.equals(current().loneCall);
        log.event(Json.event("call").with("function", function.id).with("arguments", pairs).with("alone", isAlone));
        stack.add(frame);
        return frame;
    }

    void leave(Frame frame) {
        catchUp();
        if (frame == top) {
            return;
        }
        if (frame.failure == null) {
            Object result = Values.asItIsNow(frame.value);
            String value = memory.json(result);
            if (!Values.isPlain(result) && result != Values.NOTHING) {
                updateData(new ArrayList<>(List.of(result)));
            }
            String working = frame.working == null ? null : frame.working.text(result);
            log.event(Json.event("return").with("value", value).text("working", working));
        } else if (frame.failure instanceof StackOverflowError) {
            // It is not counted, since a full stack must not fill the log as it empties.
            log.entry(raiseEntry(frame.failure));
        } else {
            if (frame.failure != lastError) {
                moveWithinFunction(lineOf(frame.failure));
            }
            lastError = frame.failure;
            log.event(raiseEntry(frame.failure));
        }
        stack.remove(stack.size() - 1);
    }

    private static Json raiseEntry(Throwable error) {
        return Values.describe(error, Json.event("raise"));
    }

    void print(String text) {
        if (isRecording()) {
            if (!log.isInAPrint()) {
                catchUp();
                moveToRealLine(0);
            }
            log.print(text);
        }
    }

    /** The text is null at the end of the input. */
    void input(String text) {
        if (isRecording()) {
            catchUp();
            log.entry(Json.event("input").text("text", text));
        }
    }

    /** Writes what has changed since the last entry. */
    void catchUp() {
        Json global = setEntry(top);
        Json own = stack.isEmpty() ? null : setEntry(current());
        if (!memory.isEmpty()) {
            updateData(new ArrayList<>());
        }
        if (global != null) {
            log.entry(global);
        }
        if (own != null) {
            log.entry(own);
        }
    }

    private Json setEntry(Frame frame) {
        List<String> gone = new ArrayList<>();
        String pairs = changedVariables(frame, gone);
        if (pairs.equals("[]") && gone.isEmpty()) {
            return null;
        }
        return Json.event("set")
            .with("variables", pairs)
            .with("gone", Json.list(gone))
            .with("global", frame == top);
    }

    /** Those that are new or changed, as JSON. The names of those that are gone are added to the list. */
    private String changedVariables(Frame frame, List<String> gone) {
        Map<String, Object> before = frame.logged;
        frame.logged = frame == top ? staticVariables() : new LinkedHashMap<>();
        for (Frame.Local local : frame.locals.values()) {
            frame.logged.put(local.name, Values.asItIsNow(local.value));
        }
        List<String> pairs = new ArrayList<>();
        for (Map.Entry<String, Object> variable : frame.logged.entrySet()) {
            String name = variable.getKey();
            if (!before.containsKey(name) || !Values.areSame(before.get(name), variable.getValue())) {
                pairs.add("[" + Json.quote(name) + "," + memory.json(variable.getValue()) + "]");
            }
        }
        for (String name : before.keySet()) {
            if (!frame.logged.containsKey(name)) {
                gone.add(Json.quote(name));
            }
        }
        return pairs.isEmpty() ? "[]" : Json.list(pairs);
    }

    private Map<String, Object> staticVariables() {
        Map<String, Object> variables = new LinkedHashMap<>();
        for (Field field : statics) {
            String owner = variables.containsKey(field.getName())
                ? field.getDeclaringClass().getSimpleName() + "."
                : "";
            try {
                variables.put(owner + field.getName(), Values.asItIsNow(field.get(null)));
            } catch (IllegalAccessException refused) {
                log.giveUp("code");
            }
        }
        return variables;
    }

    private void updateData(List<Object> inUse) {
        inUse.addAll(current().logged.values());
        inUse.addAll(top.logged.values());
        memory.update(inUse, stack);
    }

    void moveTo(int line) {
        if (line != current().line) {
            current().line = line;
            lines++;
            log.entry(Json.event("line").with("line", line));
        }
    }

    /** A statement may have several lines, and only Java knows which is running. It skips so many of the file's frames. */
    private void moveToRealLine(int skipped) {
        StackWalker.StackFrame running = WALKER.walk(frames ->
            frames.limit(FRAMES_SEARCHED).filter(this::isInTheFile).skip(skipped).findFirst().orElse(null)
        );
        if (running != null && !running.getMethodName().equals(Launch.OPENING)) {
            moveWithinFunction(running.getLineNumber());
        }
    }

    private boolean isInTheFile(StackWalker.StackFrame frame) {
        return Shape.isOwn(frame.getDeclaringClass()) && fileName.equals(frame.getFileName());
    }

    private void moveWithinFunction(int line) {
        Function function = current().function;
        if (line > 0 && (function == null || (function.line <= line && line <= function.lastLine))) {
            moveTo(line);
        }
    }

    /** The line of the file at which an error began, or 0. */
    int lineOf(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (fileName.equals(frame.getFileName()) && frame.getModuleName() == null) {
                return frame.getMethodName().equals(Launch.OPENING) ? 0 : Math.max(0, frame.getLineNumber());
            }
        }
        return 0;
    }
}
