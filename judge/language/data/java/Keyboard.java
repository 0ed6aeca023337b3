package judge.support;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.NoSuchElementException;

/**
 * Standard input that gives a Scanner or a BufferedReader one line at a time, as a terminal does. Otherwise the first
 * of them would buffer the lines that a second one is made for. Any other way of reading gets all that there is.
 */
final class Keyboard extends FilterInputStream {
    /** A program that has kept to one reader for so long gets its input in bulk, which is faster. */
    private static final int LINES_ON_TRIAL = 1000;
    private static final int READERS_LOOKED_AT = 20;

    /** Each reader has a buffer of its own. */
    private byte[] lastBuffer;
    private int readers;
    private int lines;
    private boolean wantsLines;
    private boolean lastReaderGotInput;
    private boolean lineJustEnded;

    /** Set where prompts do not count: it is printed before each read, to show where the program asks. */
    private final String mark = System.getenv("JUDGE_READ_MARK");
    private final PrintStream output = System.out;
    private int marksLeft = mark == null ? 0 : Integer.parseInt(System.getenv("JUDGE_MOST_MARKS"));
    private boolean isScanner;

    Keyboard(InputStream buffered) {
        super(buffered);
    }

    private void markRead() {
        if (marksLeft > 0) {
            marksLeft--;
            output.print(mark);
            output.flush();
        }
    }

    @Override
    public int read() throws IOException {
        markRead();
        return in.read();
    }

    @Override
    public int read(byte[] buffer, int start, int length) throws IOException {
        markRead();
        if (buffer != lastBuffer) {
            lastBuffer = buffer;
            lastReaderGotInput = false;
            if (++readers <= READERS_LOOKED_AT) {
                wantsLines = isReadingLines(new Throwable());
            }
        }
        boolean byLine = wantsLines && (marksLeft > 0 || readers > 1 || lines++ < LINES_ON_TRIAL);
        int count = byLine ? readLine(buffer, start, length) : in.read(buffer, start, length);
        lastReaderGotInput |= count > 0;
        return count;
    }

    private int readLine(byte[] buffer, int start, int length) throws IOException {
        in.mark(length);
        int count = in.read(buffer, start, length);
        for (int taken = 1; taken < count; taken++) {
            // A Scanner may be asked for each word of a line, with a prompt for each.
            byte last = buffer[start + taken - 1];
            if (last == '\n' || (last == ' ' && isScanner && marksLeft > 0)) {
                in.reset();
                in.skipNBytes(taken);
                lineJustEnded = true;
                return taken;
            }
        }
        return count;
    }

    /** A reader asks this right after each read, and reads on unless it hears that nothing is waiting. */
    @Override
    public int available() throws IOException {
        boolean holdsBack = lineJustEnded;
        lineJustEnded = false;
        return holdsBack ? 0 : in.available();
    }

    private boolean isReadingLines(Throwable place) {
        for (StackTraceElement frame : place.getStackTrace()) {
            boolean isReadLine =
                frame.getClassName().equals("java.io.BufferedReader") && frame.getMethodName().equals("readLine");
            isScanner = frame.getClassName().equals("java.util.Scanner");
            if (isReadLine || isScanner) {
                return true;
            }
        }
        return false;
    }

    /** A Scanner that finds no input does not say why. */
    Throwable explained(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        if (error.getClass() != NoSuchElementException.class || readers == 0 || frames.length == 0
            || !frames[0].getClassName().equals("java.util.Scanner")) {
            return error;
        }
        boolean cameTooLate = readers > 1 && !lastReaderGotInput;
        if (!cameTooLate && error.getMessage() != null) {
            return error;
        }
        Throwable clearer = new NoSuchElementException(
            cameTooLate ? "an earlier reader of System.in has taken the input, or closed it" : "the input has ended");
        clearer.setStackTrace(frames);
        return clearer;
    }
}
