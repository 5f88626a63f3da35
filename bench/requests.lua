-- For wrk: sends the raw requests of a file, one picked at random each time, with their blanks
-- filled in. Every blank is as wide as its value, so the Content-Length stays right.
--
--   <any..>   a random player          <n.......>  a number that is never used twice
--   <q1...>   ... of the first quarter of the players, and likewise <q2...> to <q4...>
--
-- Arguments: the file, with a form feed after each request; the players; the first number.

local templates, players, number = {}, 0, 0

local function filler(blank)
    if blank == "n......." then
        return function()
            return string.format("%010d", number)
        end
    end
    local quarter = tonumber(blank:match("^q(%d)"))
    local count = quarter and math.floor(players / 4) or players
    local first = quarter and (quarter - 1) * count or 0
    return function()
        return string.format("%07d", first + math.random(count))
    end
end

function init(args)
    players, number = tonumber(args[2]), tonumber(args[3])
    math.randomseed(number)
    for text in io.open(args[1], "rb"):read("*a"):gmatch("([^\f]+)\f") do
        local template = {pieces = {}, fillers = {}}
        for before, blank in (text .. "<>"):gmatch("(.-)<(.-)>") do
            table.insert(template.pieces, before)
            if blank ~= "" then
                table.insert(template.pieces, "")
                table.insert(template.fillers, filler(blank))
            end
        end
        table.insert(templates, template)
    end
end

function request()
    local template = templates[math.random(#templates)]
    number = number + 1
    for index, fill in ipairs(template.fillers) do
        template.pieces[index * 2] = fill()
    end
    return table.concat(template.pieces)
end

function done(summary, latency)
    local errors, slow, all = summary.errors, 0, 0
    for index = 1, #latency do
        local microseconds, count = latency(index)
        all = all + count
        slow = slow + (microseconds >= 100000 and count or 0)
    end
    print(string.format(
        '{"requests":%d,"seconds":%f,"failed":%d,"median_ms":%f,"p99_ms":%f,"slow":%f}',
        summary.requests, summary.duration / 1e6,
        errors.status + errors.connect + errors.read + errors.write + errors.timeout,
        latency:percentile(50) / 1000, latency:percentile(99) / 1000, slow / math.max(all, 1)))
end
