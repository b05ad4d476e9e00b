"""What a pupil is given to read aloud: lists of words, and passages."""
