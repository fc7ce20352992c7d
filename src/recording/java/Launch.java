package recursiontutor;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.InputMismatchException;
import java.util.List;
import java.util.NoSuchElementException;

/** Runs what {@link Prepare} has compiled, and writes the rest of the log. Its argument is the request. */
final class Launch {

    /** The method that makes an opening call which is not the file's own. */
    static final String OPENING = "$opening";
    private static final int SAVE_EVERY_MS = 500;
    /** An error so soon after the end of the input is put down to that. */
    private static final int LINES_AFTER_INPUT = 2;

    private final Log log;
    private final Recorder recorder;
    private final Streams streams;
    private boolean usesConsole;
    private volatile Throwable failure;

    private Launch(Log log, String fileName) {
        this.log = log;
        recorder = new Recorder(log, fileName);
        streams = new Streams(recorder);
    }

    public static void main(String[] arguments) throws Throwable {
        Request request = new Request(Path.of(arguments[0]));
        // The class to start, the name of the file, and whether it was rewritten.
        List<String> plan = Files.readAllLines(request.beside(Prepare.PLAN));
        Launch launch = new Launch(new Log(request), plan.get(1));
        launch.log.isOpen = Boolean.parseBoolean(plan.get(2));
        launch.watch(request);
        launch.run(request, plan.get(0));
    }

    private void watch(Request request) {
        usesConsole = request.text("source").contains("System.console()");
        Frame.recorder = recorder;
        streams.watch(request.texts("input"));
        Runtime.getRuntime().addShutdownHook(new Thread(this::end, "end of the log"));
        // The program may be about to wait until it is killed. Outside its group, the thread is not counted as its own.
        Thread saver = new Thread(Thread.currentThread().getThreadGroup().getParent(), this::keepSaving, "saver");
        saver.setDaemon(true);
        saver.start();
    }

    private void keepSaving() {
        try {
            while (log.isOpen) {
                Thread.sleep(SAVE_EVERY_MS);
                log.save();
            }
        } catch (InterruptedException ending) {
            log.save();
        }
    }

    private void run(Request request, String className) throws Throwable {
        URL classes = request.beside(Prepare.CLASSES).toUri().toURL();
        ClassLoader loader = new URLClassLoader(new URL[] { classes });
        Thread.currentThread().setContextClassLoader(loader);
        boolean isOwnCall = request.text("call") == null;
        try {
            start(loader.loadClass(className), isOwnCall ? "main" : OPENING, request.texts("arguments"));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            failure = wrapped.getCause();
            throw failure;
        }
        if (!isOwnCall && recorder.lastResult instanceof List) {
            // It may be the moves.
            for (Object item : (List<?>) recorder.lastResult) {
                System.out.println(item);
            }
        }
    }

    private static void start(Class<?> owner, String name, List<String> arguments) throws ReflectiveOperationException {
        Method method;
        Object[] given = { arguments.toArray(new String[0]) };
        try {
            method = owner.getDeclaredMethod(name, String[].class);
        } catch (NoSuchMethodException takesNothing) {
            method = owner.getDeclaredMethod(name);
            given = new Object[0];
        }
        Object receiver = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        method.setAccessible(true);
        method.invoke(receiver, given);
    }

    private void end() {
        log.writePrinted();
        if (streams.hasMissedOutput()) {
            log.giveUp("output");
        }
        if (failure == null) {
            String message = recorder.status == 0 ? "" : streams.lastComplaint();
            log.always(Log.end("finished").with("status", recorder.status).text("message", message));
        } else {
            log.always(Values.describe(failure, Log.end(how())).with("line", recorder.lineOf(failure)));
        }
    }

    private String how() {
        if (failure instanceof StackOverflowError) {
            return "stack-full";
        }
        // With no terminal, `System.console()` gives null.
        boolean wantsTerminal = usesConsole && failure instanceof NullPointerException && !streams.hasRead;
        if (wantsTerminal || Values.nameOf(failure.getClass()).equals("HeadlessException")) {
            return "lacking";
        }
        // A Scanner throws the first of these. A reader gives null, which leads to the others.
        boolean fits =
            (failure instanceof NoSuchElementException && !(failure instanceof InputMismatchException)) ||
            failure instanceof NumberFormatException ||
            failure instanceof NullPointerException;
        boolean isSoonAfter = streams.endOfInput >= 0 && recorder.lines - streams.endOfInput <= LINES_AFTER_INPUT;
        return fits && isSoonAfter ? "no-input" : "error";
    }
}
