//! Installing and updating the app.

phrases! {
    INSTALL: "Install", "Установить";
    IOS_STEPS:
        "Tap Share in the browser’s toolbar, then Add to Home Screen. The installed app starts empty. To bring your games along, export a backup in Settings.",
        "Нажмите «Поделиться» на панели браузера, затем «На экран „Домой“». У установленного приложения свои сохранения: чтобы перенести нынешние, сделайте резервную копию в настройках.";
    UPDATE_READY: "A new version is ready.", "Доступна новая версия.";
    UPDATE: "Update", "Обновить";
    NOT_DOWNLOADED_TITLE: "Not downloaded", "Не удалось загрузить";
    NOT_DOWNLOADED:
        "This part of Nonet did not download. Check your connection and try again. If that does not help, reload the page.",
        "Эта часть Nonet не загрузилась. Проверьте подключение и попробуйте ещё раз. Если не поможет, перезагрузите страницу.";
}
