"""Card descriptions in Japanese, in the terms and the manner of the printed cards."""
