-- The MCP server's allowance. A hosted assistant calls for many people from one address.

insert into private.rate_limits (action, period, per_address, overall) values
  ('mcp', '10 minutes', 600, 20000);
