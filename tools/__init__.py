"""What the authors run: the builds and the benchmarks."""
