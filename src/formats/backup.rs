//! Telling Nonet's backup from a file of puzzles, which the games in it would pass for.

/// How many of a file's first bytes [`is_backup`] looks at.
pub const BACKUP_START: usize = 1024;

/// Whether a file or a text that starts with these bytes is a backup, of any version.
pub fn is_backup(start: &[u8]) -> bool {
    const FIRST_FIELD: &[u8] = br#"{"format":"nonet-backup""#;
    // What is left out is white space, a byte order mark, and the zeros of UTF-16.
    let visible = start.iter().take(BACKUP_START).filter(|byte| byte.is_ascii_graphic());
    visible.take(FIRST_FIELD.len()).eq(FIRST_FIELD)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_is_known_by_its_start_however_an_editor_has_saved_it() {
        let pretty = "\u{FEFF}\r\n{\r\n\t\"format\" : \"nonet-backup\",\r\n\t\"version\": 3";
        let utf16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(is_backup(include_bytes!("../../tests/data/backup.json")));
        assert!(is_backup(include_bytes!("../../tests/data/backup-2.json")));
        assert!(is_backup(pretty.as_bytes()));
        assert!(is_backup(&utf16));
    }

    #[test]
    fn a_text_that_only_speaks_of_one_is_none() {
        let texts =
            ["", "{", r#"{"format":"nonet-backups"}"#, r#"{"a":{"format":"nonet-backup"}}"#];
        for text in texts {
            assert!(!is_backup(text.as_bytes()), "{text}");
        }
    }
}
