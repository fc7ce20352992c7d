package recursiontutor;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;

/** Notices what the program prints and reads. */
final class Streams {

    private static final int COMPLAINTS_KEPT = 2000;

    /** The line count at which the program last found that its input had run out. */
    long endOfInput = -1;
    boolean hasRead;

    private final Recorder recorder;
    private final FileOutputStream output = new FileOutputStream(FileDescriptor.out);
    private long bytesPrinted;
    /** The end of standard error, where a program says why it gives up. */
    private volatile String complaints = "";

    Streams(Recorder recorder) {
        this.recorder = recorder;
    }

    void watch(List<String> input) {
        System.setOut(new PrintStream(new Output(), true, StandardCharsets.UTF_8));
        System.setIn(new Input(input.iterator()));
        System.setErr(
            new PrintStream(System.err, true, StandardCharsets.UTF_8) {
                @Override
                public void write(byte[] bytes, int start, int length) {
                    String all = complaints + new String(bytes, start, length, StandardCharsets.UTF_8);
                    complaints = all.substring(Math.max(0, all.length() - COMPLAINTS_KEPT));
                    super.write(bytes, start, length);
                }
            }
        );
    }

    String lastComplaint() {
        String said = complaints.strip();
        return said.substring(said.lastIndexOf('\n') + 1);
    }

    /** Whether it printed in some other way, such as through a stream of its own. */
    boolean hasMissedOutput() {
        try {
            return output.getChannel().size() != bytesPrinted;
        } catch (IOException closed) {
            return false;
        }
    }

    private final class Output extends FilterOutputStream {

        private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder().onMalformedInput(
            CodingErrorAction.REPLACE
        );
        /** The start of a letter whose other bytes are still to come. */
        private ByteBuffer undecoded = ByteBuffer.allocate(0);

        Output() {
            super(output);
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] { (byte) one }, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            out.write(bytes, start, length);
            bytesPrinted += length;
            if (recorder.log.isOpen) {
                undecoded = ByteBuffer.allocate(undecoded.remaining() + length)
                    .put(undecoded)
                    .put(bytes, start, length)
                    .flip();
                CharBuffer text = CharBuffer.allocate(undecoded.remaining());
                decoder.decode(undecoded, text, false);
                recorder.print(text.flip().toString());
            }
        }
    }

    /** Hands over a line at a time, as a terminal does. A program with two Scanners needs that. */
    private final class Input extends InputStream {

        private final Iterator<String> lines;
        private ByteBuffer line = ByteBuffer.allocate(0);

        Input(Iterator<String> lines) {
            this.lines = lines;
        }

        private boolean hasMore() {
            if (!line.hasRemaining()) {
                String text = lines.hasNext() ? lines.next() : null;
                recorder.input(text);
                hasRead = true;
                if (text == null) {
                    endOfInput = recorder.lines;
                    return false;
                }
                line = ByteBuffer.wrap((text + "\n").getBytes(StandardCharsets.UTF_8));
            }
            return true;
        }

        @Override
        public int read() {
            return hasMore() ? Byte.toUnsignedInt(line.get()) : -1;
        }

        @Override
        public int read(byte[] bytes, int start, int length) {
            if (length > 0 && !hasMore()) {
                return -1;
            }
            int count = Math.min(length, line.remaining());
            line.get(bytes, start, count);
            return count;
        }

        @Override
        public int available() {
            return line.remaining();
        }
    }
}
