"""The bytes that the store keeps, in today's format and in every released one."""
