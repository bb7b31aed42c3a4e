"""The measurements that run.py takes, and what they share."""
