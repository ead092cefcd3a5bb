"""The steps that Redis runs atomically. Each touches keys of one hash slot only.

They are sent whole, with EVAL. That costs a few hundred bytes a call, and in return a restarted
or newly promoted Redis needs no scripts loaded in the middle of a pipeline.
"""

# The first write is one that a full Redis refuses, so an append happens entirely or not at all.
APPEND = b"""
local log, version, deadlines = unpack(KEYS)
local key, made, record, keep_for, deadline, checkpoint = unpack(ARGV)
if (redis.call('GET', version) or 0) + 1 ~= tonumber(made) then return 0 end
redis.call('RPUSH', log, record)
if checkpoint == '1' then redis.call('LTRIM', log, -1, -1) end
redis.call('PEXPIRE', log, keep_for)
redis.call('SET', version, made, 'PX', keep_for)
if deadline == '' then redis.call('ZREM', deadlines, key)
else redis.call('ZADD', deadlines, deadline, key) end
for i = 7, #ARGV do redis.call('PUBLISH', ARGV[i], made .. ' ' .. key) end
return 1
"""

READ = b"""
local version = tonumber(redis.call('GET', KEYS[2]) or 0)
local missing = version - ARGV[1]
return {version, missing > 0 and redis.call('LRANGE', KEYS[1], -missing, -1) or {}}
"""

CLAIM = b"""
redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2])
return redis.call('GET', KEYS[1])
"""

# By Redis's clock, so that nodes whose clocks differ still agree on who is alive.
RENEW_LEASE = b"""
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
return redis.call('ZRANGE', KEYS[1], 0, -1)
"""
