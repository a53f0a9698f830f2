"""What `tablekeep self-test` tries in an installed app."""
