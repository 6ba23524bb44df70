"""A made-up directory of business sites, and the dirty records that are sent about them."""
