//! What the player is told when storage or a worker fails.

phrases! {
    DISMISS: "Dismiss", "Скрыть";
    NOT_SAVING:
        "Not saving: the browser’s storage is full or blocked. You can play on, and saving will resume as soon as it can.",
        "Игра не сохраняется: хранилище браузера заполнено или недоступно. Можно играть дальше, сохранение возобновится само.";
    DAMAGED:
        "Part of your save is damaged and could not be read. It has been set aside, and everything else is fine.",
        "Часть сохранения повреждена и не читается. Она отложена в сторону, всё остальное в порядке.";
    NEWER:
        "Part of your save is from a newer version of Nonet. Reload to update. Until then, changes to that part will not be saved.",
        "Часть сохранения создана более новой версией Nonet. Перезагрузите страницу, чтобы обновиться. До этого изменения в ней не сохранятся.";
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
        "Nonet has been updated. Reload the page to continue.",
        "Nonet обновился. Перезагрузите страницу, чтобы продолжить.";
}
