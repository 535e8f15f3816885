var Game = Game || {};
Game.Physics = {
  crossed: function (player, tile) {
    var dx = player.x - player.prevX,
      dy = player.y - player.prevY,
      t0 = 0,
      t1 = 1;
    function clip(p, q) {
      if (p === 0) return q > 0;
      if (p < 0) t0 = Math.max(t0, q / p);
      else t1 = Math.min(t1, q / p);
      return t0 <= t1;
    }
    return (
      clip(-dx, player.prevX + player.width - tile.x) &&
      clip(dx, tile.x + tile.width - player.prevX) &&
      clip(-dy, player.prevY + player.height - tile.y) &&
      clip(dy, tile.y + tile.height - player.prevY)
    );
  },
};
