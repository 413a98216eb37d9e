"""A frozen copy of the `strong` Bohnanza bot that ignored the standings: the yardstick for the present one."""
