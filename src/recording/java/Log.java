package recursiontutor;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Writes the entries of the log, and cuts it when it is full. */
final class Log {

    private static final int ENTRIES_PER_EVENT = 10;
    private static final long MAX_BYTES = 100_000_000;
    private static final int MAX_UNSAVED = 1 << 15;

    volatile boolean isOpen = true;
    private final FileOutputStream file;
    private final StringBuilder unsaved = new StringBuilder();
    /** Text that was printed since the last entry. More may join it. */
    private final StringBuilder printed = new StringBuilder();
    private final long deadline;
    private int eventsLeft;
    private int entriesLeft;
    private long bytesLeft = MAX_BYTES;

    Log(Request request) throws IOException {
        file = new FileOutputStream(request.text("log"), true);
        eventsLeft = request.number("max_events");
        entriesLeft = eventsLeft * ENTRIES_PER_EVENT;
        deadline = System.currentTimeMillis() + 1000L * request.number("max_seconds");
    }

    /** An entry that a trace has a row for. */
    synchronized void event(Object json) {
        eventsLeft--;
        entry(json);
    }

    synchronized void entry(Object json) {
        writePrinted();
        if (eventsLeft < 0 || --entriesLeft < 0) {
            cut();
        }
        if (isOpen && unsaved.append(json).append('\n').length() > MAX_UNSAVED) {
            save();
            if (bytesLeft < 0 || System.currentTimeMillis() > deadline) {
                cut();
            }
        }
    }

    synchronized void print(String text) {
        printed.append(text);
    }

    synchronized boolean isInAPrint() {
        return printed.length() > 0;
    }

    synchronized void writePrinted() {
        if (isInAPrint()) {
            String text = printed.toString().replace("\r\n", "\n");
            printed.setLength(0);
            event(Json.event("print").text("text", text));
        }
    }

    void cut() {
        stop(Json.event("cut"));
    }

    void giveUp(String why) {
        stop(Json.event("unrecorded").text("why", why));
    }

    /** Ends the recording, while the program goes on. */
    private synchronized void stop(Json json) {
        if (isOpen) {
            isOpen = false;
            always(json);
        }
    }

    /** Writes an entry even if the log is full. */
    synchronized void always(Json json) {
        unsaved.append(json).append('\n');
        save();
    }

    static Json end(String how) {
        return Json.event("end").text("how", how);
    }

    synchronized void save() {
        byte[] bytes = unsaved.toString().getBytes(StandardCharsets.UTF_8);
        unsaved.setLength(0);
        bytesLeft -= bytes.length;
        try {
            file.write(bytes);
        } catch (IOException diskIsFull) {
            isOpen = false;
        }
    }
}
