"""Wave packets: initial states, propagation and position estimators."""
