"""The two families of variants: trump is either turned up or bid for."""
