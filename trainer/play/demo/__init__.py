"""An invented class to look round."""
