"""The browser's front end: routes, the live socket and pages. It holds no rule."""
