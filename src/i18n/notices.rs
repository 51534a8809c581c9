//! What the player is told when storage or a worker fails.

phrases! {
    DISMISS: "Dismiss", "Скрыть";
    NOT_SAVING:
        "Not saving: the browser’s storage is full or blocked. You can play on, and saving resumes when it can.",
        "Игра не сохраняется: хранилище браузера заполнено или недоступно. Можно играть дальше, сохранение возобновится само.";
    DAMAGED:
        "Part of your save is damaged and could not be read. It has been kept aside, and the rest is intact.",
        "Часть сохранения повреждена и не читается. Она сохранена отдельно, остальное цело.";
    NEWER:
        "Part of your save is from a newer version of Nonet and is left alone. Reload to update; until then that part is not saved.",
        "Часть сохранения создана более новой версией Nonet и не тронута. Перезагрузите страницу, чтобы обновиться: до тех пор эта часть не сохраняется.";
    GAME_GONE:
        "That game was replaced or deleted in another window.",
        "Эту партию заменили или удалили в другом окне.";
    WORKER_FAILED:
        "The puzzle engine did not load or has stopped. Check your connection and try again.",
        "Модуль головоломок не загрузился или остановился. Проверьте подключение и попробуйте ещё раз.";
    WORKER_SILENT:
        "The puzzle engine is not answering. Try again.",
        "Модуль головоломок не отвечает. Попробуйте ещё раз.";
    WORKER_OUTDATED:
        "Nonet has been updated. Reload the page to go on.",
        "Nonet обновился. Перезагрузите страницу, чтобы продолжить.";
}
