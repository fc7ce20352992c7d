//! Text that has no spaces between its words.

use unicode_width::UnicodeWidthStr;

use crate::sandbox::Sandbox;

#[test]
fn chinese_and_japanese_wrap_between_characters_but_not_before_punctuation() {
    for sentence in ["先移动上面的盘子，再移动最大的。", "円盤を一枚ずつ、隣の棒へ動かします。"]
    {
        let text = sentence.repeat(30);
        let lesson = format!("version: 1\nid: wide\ntitle: Wide\nparts:\n  - id: only\n    text: {text}\n");
        let sandbox = Sandbox::with("wide.yaml", lesson);
        let screen = sandbox.run("learn wide.yaml").ends(0).out;
        let lines: Vec<_> =
            screen.lines().filter(|line| line.contains(|letter| sentence.contains(letter))).collect();
        assert_eq!(lines.concat(), text);
        for line in lines {
            assert!(line.width() <= 80 && !line.starts_with(['，', '、', '。']), "{line}");
        }
    }
}
