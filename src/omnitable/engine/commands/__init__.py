"""From a typed line or a button to a rule that is carried out."""
