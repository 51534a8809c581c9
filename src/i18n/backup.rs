//! The Backup page.

use super::{Language, Phrase, dates};
use crate::{game::Date, save::BackupError};

phrases! {
    EXPORT_TITLE: "Export", "Сохранить";
    EXPORT_HELP:
        "Nonet keeps your games, statistics and settings on this device only. Save them to one file, to be safe or to move to another device.",
        "Nonet хранит партии, статистику и настройки только на этом устройстве. Сохраните их в один файл — про запас или для другого устройства.";
    EXPORT: "Export to a file", "Сохранить в файл";
    NOT_EXPORTED: "The browser could not make the file.", "Браузеру не удалось создать файл.";
    RESTORE_TITLE: "Restore", "Восстановить";
    RESTORE_HELP:
        "You will see what the file holds before anything changes.",
        "Сначала вы увидите, что в файле, и только потом что-то изменится.";
    CHOOSE: "Choose a backup", "Выбрать копию";
    PREVIEW_TITLE: "Restore this backup?", "Восстановить копию?";
    NOW: "Now", "Сейчас";
    IN_BACKUP: "Backup", "В копии";
    UNFINISHED: "Unfinished games", "Начатые партии";
    DAILY_STREAK: "Best daily streak", "Лучшая серия дней";
    EXERCISES: "Exercises solved", "Решённые упражнения";
    REPLACE_WARNING:
        "It replaces all the games, statistics and settings on this device.",
        "Она заменит все партии, статистику и настройки на этом устройстве.";
    REPLACE: "Replace", "Заменить";
    RESTORED: "Backup restored.", "Копия восстановлена.";
    NOTHING_CHANGED: "Nothing has changed.", "Ничего не изменилось.";
}

/// Which file the browser was handed.
pub fn exported(language: Language, name: &str) -> String {
    match language {
        Language::English => format!("Look for {name} in your downloads."),
        Language::Russian => format!("Ищите {name} в загрузках."),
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
            "This file is larger than 20 MB, which no backup is.",
            "Файл больше 20 МБ: таких копий не бывает.",
        ),
        BackupError::NotABackup => {
            ("This file is not a Nonet backup.", "Этот файл — не резервная копия Nonet.")
        }
        BackupError::Damaged => {
            ("This backup is damaged or cut short.", "Копия повреждена или записана не до конца.")
        }
        BackupError::Newer => (
            "This backup is from a newer version of Nonet. Update the app to restore it.",
            "Копия сделана в более новой версии Nonet. Обновите приложение.",
        ),
        BackupError::NewerSave => (
            "A newer version of Nonet has saved on this device. Update the app first.",
            "На устройстве есть данные более новой версии Nonet. Сначала обновите приложение.",
        ),
        BackupError::NoRoom => (
            "The browser’s storage is blocked, or has no room for this backup.",
            "Хранилище браузера недоступно, или в нём нет места для этой копии.",
        ),
    };
    Phrase { en, ru }
}
