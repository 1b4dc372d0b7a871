"""The hub: a server that checks runs and keeps their boards. It needs the extra `redmire[hub]`. See docs/hub.md."""
