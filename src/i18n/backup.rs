//! The Backup page.

use super::{Language, Phrase, dates};
use crate::game::{Date, save::BackupError};

phrases! {
    ON_THIS_DEVICE: "On this device", "На этом устройстве";
    EXPORT_TITLE: "Export", "Сохранить";
    EXPORT_HELP:
        "Your games, statistics and settings are kept only on this device. Save them to a file for safekeeping, or to move them to another device.",
        "Партии, статистика и настройки хранятся только на этом устройстве. Сохраните их в файл — на всякий случай или чтобы перенести на другое устройство.";
    EXPORT: "Export to a file", "Сохранить в файл";
    NOT_EXPORTED: "The browser could not create the file.", "Браузеру не удалось создать файл.";
    RESTORE_TITLE: "Restore", "Восстановить";
    RESTORE_HELP:
        "Bring everything back from a file that you saved, or add the games from another device. You will see what is in it first.",
        "Верните всё из сохранённого файла или добавьте партии с другого устройства. Сначала вы увидите, что в нём.";
    CHOOSE: "Choose a backup", "Выбрать копию";
    PREVIEW_TITLE: "Restore this backup?", "Восстановить копию?";
    NOW: "Now", "Сейчас";
    IN_BACKUP: "Backup", "В копии";
    UNFINISHED: "Unfinished games", "Начатые партии";
    DAILY_STREAK: "Best daily streak", "Лучшая серия дней";
    EXERCISES: "Exercises solved", "Решённые задачи";
    MERGE_HELP:
        "Merging keeps the games and results of both, and this device’s settings.",
        "При объединении все партии и результаты сохранятся, а настройки не изменятся.";
    REPLACE_WARNING:
        "Replacing deletes all the games, statistics and settings on this device.",
        "При замене данные на этом устройстве пропадут.";
    MERGE: "Merge", "Объединить";
    MERGED: "Backup merged.", "Данные объединены.";
    WITHOUT_ARCHIVE:
        "Your past games could not be read, so they are not in it.",
        "Сыгранные партии прочитать не удалось, поэтому их в нём нет.";
    REPLACE: "Replace", "Заменить";
    RESTORED: "Backup restored.", "Копия восстановлена.";
    NOTHING_CHANGED: "Nothing has changed.", "Ничего не изменилось.";
}

/// Which file the browser was handed.
pub fn exported(language: Language, name: &str) -> String {
    match language {
        Language::English => format!("Look for {name} in your downloads."),
        Language::Russian => format!("Файл {name} ищите в загрузках."),
    }
}

/// When a backup was made.
pub fn made_on(language: Language, date: Date) -> String {
    let date = dates::date(language, date);
    match language {
        Language::English => format!("Made on {date}."),
        Language::Russian => format!("Копия сделана {date} года."),
    }
}

/// Why a file was not restored.
pub const fn error(error: BackupError) -> Phrase {
    let (en, ru) = match error {
        BackupError::TooLarge => (
            "This file is larger than 64 MB, too large to be a backup.",
            "Файл больше 64 МБ — резервная копия столько не весит.",
        ),
        BackupError::NotABackup => {
            ("This file is not a Nonet backup.", "Это не резервная копия Nonet.")
        }
        BackupError::Damaged => {
            ("This backup is damaged or incomplete.", "Копия повреждена или записана не до конца.")
        }
        BackupError::Newer => (
            "This backup is from a newer version of Nonet. Update the app to restore it.",
            "Копия сделана в более новой версии Nonet. Обновите приложение.",
        ),
        BackupError::NewerSave => (
            "This device has data from a newer version of Nonet. Update the app first.",
            "На устройстве есть данные более новой версии Nonet. Сначала обновите приложение.",
        ),
        BackupError::NoRoom => (
            "The browser’s storage is blocked, or has no room for this backup.",
            "Хранилище браузера недоступно или в нём нет места для этой копии.",
        ),
        BackupError::TooManyGames => (
            "Together there would be more than 50 saved games. Finish or delete some first.",
            "Вместе начатых партий выйдет больше 50. Сначала доиграйте или удалите часть из них.",
        ),
    };
    Phrase { en, ru }
}
