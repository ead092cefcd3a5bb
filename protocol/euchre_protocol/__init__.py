"""The Euchre wire protocol: messages, views, diffs, the codec and a small async client."""
