"""The scenes of a campaign, and how the party goes between them."""
