package recursiontutor;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** One call, or the top level: the first call of `main`. The rewritten program calls these methods. */
public final class Frame {

    /** For calls that are made once the recording is over. */
    static final Frame UNRECORDED = new Frame(null);
    static Recorder recorder;

    static final class Local {

        final String name;
        final Object value;

        Local(String name, Object value) {
            this.name = name;
            this.value = value;
        }
    }

    /** Null at the top level. */
    final Function function;
    /** By slot, which counts the variables that are in scope before it. */
    final TreeMap<Integer, Local> locals = new TreeMap<>();
    /** Its variables, as the log has them. */
    Map<String, Object> logged = new LinkedHashMap<>();
    int line;
    /** The name of the call that is the whole of the present statement. */
    String loneCall;
    Working working;
    Object value = Values.NOTHING;
    Throwable failure;

    Frame(Function function) {
        this.function = function;
    }

    public static Frame enter(String function, Object[] arguments) {
        return recorder.isRecording() ? recorder.enter(function, arguments) : UNRECORDED;
    }

    /** The static fields of a class can now be read without starting its initialiser. */
    public static void initialised(Class<?> owner) {
        if (recorder.isRecording()) {
            recorder.statics.addAll(Shape.fieldsOf(owner, true));
        }
    }

    public static int exiting(int status) {
        recorder.status = status;
        if (recorder.isRecording()) {
            recorder.catchUp();
        }
        return status;
    }

    /** A statement starts, with so many variables in scope. */
    public void at(int line, int slots, String loneCall) {
        if (recorder.log.isOpen) {
            recorder.catchUp();
            locals.tailMap(slots).clear();
            this.loneCall = loneCall;
            working = null;
            recorder.moveTo(line);
        }
    }

    /** A loop goes round, so its line starts again. */
    public void round(int line, int slots) {
        this.line = 0;
        at(line, slots, null);
    }

    public void test(String entry) {
        if (recorder.log.isOpen && function != null) {
            recorder.catchUp();
            recorder.log.event(entry);
        }
    }

    /** Gives null, so that it can stand in `see` where a piece would. */
    public Working set(int line, int slot, String name, Object value) {
        if (recorder.log.isOpen) {
            if (line < this.line) {
                // This is the update in the head of a loop.
                recorder.catchUp();
                recorder.moveTo(line);
            }
            locals.put(slot, new Local(name, value));
        }
        return null;
    }

    public Working piece(String template, int index) {
        if (!recorder.log.isOpen) {
            return null;
        }
        if (working == null || !working.template.equals(template)) {
            working = new Working(template);
        }
        working.next = index;
        return working;
    }

    public <T> T result(T value) {
        this.value = value;
        return value;
    }

    public void raise(Throwable error) {
        failure = error;
    }

    public void leave() {
        if (recorder.log.isOpen) {
            recorder.leave(this);
        }
        // The opening call's result may be the moves, which count even if the log was cut on the way.
        recorder.lastResult = value;
        value = Values.NOTHING;
    }

    /** Hands the value back with its type unchanged, which takes a method for each primitive type. */
    public static <T> T see(T value, Working working) {
        if (working != null) {
            working.see(value);
        }
        return value;
    }

    public static boolean see(boolean value, Working working) {
        return see(Boolean.valueOf(value), working);
    }

    public static byte see(byte value, Working working) {
        return see(Byte.valueOf(value), working);
    }

    public static short see(short value, Working working) {
        return see(Short.valueOf(value), working);
    }

    public static char see(char value, Working working) {
        return see(Character.valueOf(value), working);
    }

    public static int see(int value, Working working) {
        return see(Integer.valueOf(value), working);
    }

    public static long see(long value, Working working) {
        return see(Long.valueOf(value), working);
    }

    public static float see(float value, Working working) {
        return see(Float.valueOf(value), working);
    }

    public static double see(double value, Working working) {
        return see(Double.valueOf(value), working);
    }
}
