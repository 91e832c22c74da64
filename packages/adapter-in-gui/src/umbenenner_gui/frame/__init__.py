"""The window around the tabs: menus, banners, tray and help."""
