const aspetta = ms => new Promise(ok => setTimeout(ok, ms));
function muovi(pos, mosse) {
    var n = pos + mosse[Math.floor(Math.random()*10)]
    return n < 1 ? 1 : n > 70 ? 70 : n;
}
async function gara() {
    tartaruga = 1; lepre = 1
    console.log('BANG! E SONO PARTITI!');
    while (tartaruga < 70 && lepre < 70) {
        tartaruga = muovi(tartaruga, [3,3,3,3,3,-6,-6,1,1,1]);
        lepre = muovi(lepre, [0,0,9,9,-12,1,1,1,-2,-2])
        let pista = Array(70).fill('_');
        pista[tartaruga-1] = 'T';
        pista[lepre-1] = lepre == tartaruga ? "OUCH!!!" : 'L';
        console.log(pista.join(''))
        await aspetta(1000);
    }
    if (lepre == tartaruga) console.log("Pareggio!")
    else console.log(lepre == 70 ? "La lepre vince." : "LA TARTARUGA VINCE!!!");
}
gara()
