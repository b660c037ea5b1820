"""A learner's side of a live room. Nothing here touches the network until they join one."""
