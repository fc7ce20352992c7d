package recursiontutor;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Spells the values that have no parts, without running the program's code: no `toString`, and no `equals`. */
final class Values {

    /** What a `void` method returns. */
    static final Object NOTHING = new Object();

    private static final int MAX_TEXT = 1000;
    private static final int MAX_BRIEF = 60;
    private static final int MAX_BITS = 20_000;
    private static final int LAST_DIGITS = 20;
    private static final long MAX_EXACT = 1L << 53;
    private static final Set<Class<?>> PLAIN = Set.of(
        String.class,
        Integer.class,
        Long.class,
        Short.class,
        Byte.class,
        Double.class,
        Float.class,
        Character.class,
        Boolean.class,
        BigInteger.class,
        BigDecimal.class
    );

    /** A text that is too long to keep whole. */
    private static final class LongText {

        final String shown;

        LongText(CharSequence text) {
            shown = Json.quote(text.subSequence(0, MAX_TEXT).toString()) + "\u2026 (" + text.length() + " characters)";
        }
    }

    private Values() {}

    static boolean isPlain(Object value) {
        return value == null || PLAIN.contains(value.getClass());
    }

    /** A text or a number that can change, as it is now. Any other value is itself. */
    static Object asItIsNow(Object value) {
        if (value instanceof StringBuilder || value instanceof StringBuffer) {
            CharSequence text = (CharSequence) value;
            return text.length() <= MAX_TEXT ? text.toString() : new LongText(text);
        }
        boolean isCounter =
            value != null && (value.getClass() == AtomicInteger.class || value.getClass() == AtomicLong.class);
        return isCounter ? (Object) ((Number) value).longValue() : value;
    }

    static boolean areSame(Object one, Object other) {
        if (one instanceof LongText && other instanceof LongText) {
            return ((LongText) one).shown.equals(((LongText) other).shown);
        }
        return one == other || (one != null && isPlain(one) && one.equals(other));
    }

    /** As the log writes it. */
    static String json(Object value) {
        if (isExact(value)) {
            return value.toString();
        }
        if (value instanceof String && ((String) value).length() <= MAX_TEXT) {
            return Json.quote((String) value);
        }
        Json json = new Json();
        if (value instanceof Character) {
            json.text("letter", value.toString());
        } else if (value instanceof Boolean) {
            json.with("truth", value);
        }
        return json.text(value == null || value == NOTHING ? "nothing" : "shown", label(value)).toString();
    }

    private static boolean isExact(Object value) {
        if (value instanceof Long) {
            return -MAX_EXACT <= (Long) value && (Long) value <= MAX_EXACT;
        }
        return value instanceof Integer || value instanceof Short || value instanceof Byte;
    }

    private static String label(Object value) {
        if (value instanceof String) {
            String text = (String) value;
            return text.length() <= MAX_TEXT ? Json.quote(text) : new LongText(text).shown;
        }
        if (value instanceof Character) {
            String quoted = Json.quote(value.toString());
            String letter = quoted.substring(1, quoted.length() - 1);
            return "'" + letter.replace("\\\"", "\"").replace("'", "\\'") + "'";
        }
        if (value instanceof BigInteger && isPlain(value) && ((BigInteger) value).bitLength() > MAX_BITS) {
            return lastDigits((BigInteger) value);
        }
        if (isPlain(value)) {
            return String.valueOf(value);
        }
        if (value instanceof LongText) {
            return ((LongText) value).shown;
        }
        if (value instanceof Enum) {
            Enum<?> member = (Enum<?>) value;
            return member.getDeclaringClass().getSimpleName() + "." + member.name();
        }
        return value == NOTHING ? "void" : "<" + nameOf(value.getClass()) + ">";
    }

    private static String lastDigits(BigInteger number) {
        String digits = number.abs().mod(BigInteger.TEN.pow(LAST_DIGITS)).toString();
        String sign = number.signum() < 0 ? "-" : "";
        String zeros = "0".repeat(LAST_DIGITS - digits.length());
        return sign + "\u2026" + zeros + digits + " (" + number.bitLength() + " bits)";
    }

    static String nameOf(Class<?> type) {
        if (type.isSynthetic()) {
            return "lambda";
        }
        if (type.isAnonymousClass()) {
            return nameOf(type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass());
        }
        return type.getSimpleName();
    }

    /** Its text, if it is plain and short enough to stand in an expression. Otherwise null. */
    static String brief(Object value) {
        String text = isPlain(value) ? label(value) : null;
        return text != null && text.length() <= MAX_BRIEF ? text : null;
    }

    /** Adds `error` and `message` to an entry. */
    static Json describe(Throwable error, Json entry) {
        return entry.text("error", nameOf(error.getClass())).text("message", messageOf(error));
    }

    private static String messageOf(Throwable error) {
        String message = Shape.overrides(error.getClass(), Set.of("getMessage")) ? null : error.getMessage();
        if (message == null) {
            return "";
        }
        // Java says which code gave a null, and there that is the tracer's.
        if (error instanceof NullPointerException && (message.contains("recursiontutor.") || message.contains("\"$"))) {
            return message.split(" because ")[0];
        }
        return message.length() <= MAX_TEXT ? message : message.substring(0, MAX_TEXT) + "\u2026";
    }
}
