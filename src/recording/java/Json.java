package recursiontutor;

/** Writes JSON. */
final class Json {
    private Json() {}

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
