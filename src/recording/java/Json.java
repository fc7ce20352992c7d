package recursiontutor;

/** A JSON object, as it is being written. */
final class Json {

    private final StringBuilder fields = new StringBuilder();

    /** An entry of the log. */
    static Json event(String name) {
        return new Json().text("event", name);
    }

    /** The value is a number, a truth value, or JSON already. */
    Json with(String name, Object value) {
        fields
            .append(fields.length() == 0 ? "\"" : ",\"")
            .append(name)
            .append("\":")
            .append(value);
        return this;
    }

    /** A text that is null is left out. */
    Json text(String name, String text) {
        return text == null ? this : with(name, quote(text));
    }

    @Override
    public String toString() {
        return "{" + fields + "}";
    }

    /** A text as JSON. That is also how Java writes it in code. */
    static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            int known = "\"\\\n\r\t".indexOf(letter);
            if (known >= 0) {
                json.append('\\').append("\"\\nrt".charAt(known));
            } else if (letter < ' ') {
                json.append(letter < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            } else {
                json.append(letter);
            }
        }
        return json.append('"').toString();
    }

    static String list(Iterable<String> items) {
        return "[" + String.join(",", items) + "]";
    }
}
