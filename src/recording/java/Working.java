package recursiontutor;

/** A returned expression, as its values are put in: `n * f(n - 1)` becomes `3 * 2`. */
public final class Working {

    /** Parts a template into plain text and pieces, in turn. */
    static final String SEPARATOR = "\u0001";
    private static final int MAX_LENGTH = 120;

    final String template;
    private final String[] parts;
    private boolean isShowable = true;
    /** The piece that is about to be seen. */
    int next;

    Working(String template) {
        this.template = template;
        parts = template.split(SEPARATOR, -1);
    }

    void see(Object value) {
        String text = Values.brief(value);
        if (text == null) {
            isShowable = false;
            return;
        }
        String before = parts[next - 1].trim();
        boolean followsOperator = !before.isEmpty() && "+-*/%".contains(before.substring(before.length() - 1));
        parts[next] = followsOperator && text.startsWith("-") ? "(" + text + ")" : text;
    }

    /** Null if it would say nothing that the result does not. */
    String text(Object result) {
        String text = String.join("", parts);
        return isShowable && text.length() <= MAX_LENGTH && !text.equals(Values.brief(result)) ? text : null;
    }
}
