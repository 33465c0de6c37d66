"""What chart files and goal files share: decoding, YAML, study settings and problems."""
