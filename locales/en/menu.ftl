### The menu and the pause.

# Tells whether the digits so far are right.
check = Check

check-cost = Counts as a hint

# A button.
pause = Pause

new-puzzle = New puzzle
restart = Restart
colour-cells = Colour cells
sound = Sound
install = Install the app

# Use the names that Safari has for these two buttons.
ios-steps =
    Tap Share in the browser’s toolbar, then Add to Home Screen. The installed app starts empty. To
    bring your games along, export a backup first.
