"""What people type, turned into sheets."""
