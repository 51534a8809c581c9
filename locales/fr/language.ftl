name = Français
locale = fr
