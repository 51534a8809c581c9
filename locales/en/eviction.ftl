### The offer to install the app or make a backup, in Safari and on iOS.

title = Keep your games

# A link to the Backup page.
back-up = Make a backup

why-on-ios = This browser may delete them after seven days without a visit, unless Nonet is installed.
why-on-mac = Safari may delete them after seven days without a visit, unless Nonet is installed.

# In these two, use the names that Safari has for its buttons and menus.
how-on-ios = To install it, tap the browser’s Share button, then Add to Home Screen.
how-on-mac = To install it in macOS 14 or later, choose File, then Add to Dock.

starts-empty = The installed app starts empty, so make a backup here and restore it there.
