std = "luajit"
-- wrk calls these.
globals = {"init", "request", "done"}
max_line_length = 100
