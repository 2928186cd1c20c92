"""What an editor shows and offers. Each feature is a plain function of an analysis."""
