"""The move histories of the online referee at terra.snellman.net, read and written."""
